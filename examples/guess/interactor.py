import sys

n, secret = map(int, open(sys.argv[1]).read().split())  # The hidden input.
print(n, flush=True)
for _ in range(31):
    kind, _, x = input().strip().partition(" ")
    assert kind in ("?", "!") and x.isdigit(), "a line must be '? x' or '! x'"
    if kind == "!":
        sys.exit(0 if int(x) == secret else f"it is {secret}, not {x}")  # A message exits with 1.
    print("<=" if secret <= int(x) else ">", flush=True)
sys.exit("more than 30 queries")
