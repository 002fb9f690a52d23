word = input()
pieces = (word[start:start + length] for start in range(len(word)) for length in range(1, 27))
print(max(len(piece) for piece in pieces if len(set(piece)) == len(piece)))
