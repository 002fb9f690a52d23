"""Never seeds: only bycatch can make it repeatable."""
from random import choices, randint

print("".join(choices("abcdef", k=randint(1, 200))))
