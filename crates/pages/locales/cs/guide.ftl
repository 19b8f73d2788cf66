guide-skip = Přeskočit ukázku
guide-again = Ukázat, jak se hraje
