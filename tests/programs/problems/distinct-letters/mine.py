"""The longest substring without a repeated letter. Mistake: the window's start can move back."""
word = input()
last = {}
start = best = 0
for index, letter in enumerate(word):
    if letter in last:
        start = last[letter] + 1
    last[letter] = index
    best = max(best, index - start + 1)
print(best)
