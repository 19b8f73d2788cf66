import random


def collect(move, position):
    # @card-collect-how
    return move["distance"] == 0


def approach(move, position):
    # @card-approach-how
    return -move["distance"]


def roam(move, position):
    # @card-roam-how
    return move["reach"]


def anchor(move, position):
    # @card-anchor-how
    row, column = move["to"]
    return position["phase"] == "walk" and row % 2 == 0 and column % 2 == 0


def junction(move, position):
    # @card-junction-how
    row, column = move["to"]
    return position["phase"] == "walk" and position["board"][row][column] in "├┤┬┴"


def middle(move, position):
    # @card-middle-how
    row, column = move["to"]
    centre = position["size"] // 2
    return -abs(row - centre) - abs(column - centre)


CARDS = [collect, approach, roam, anchor, junction, middle]


def choose(position, moves):
    for card in CARDS:
        # @cards-comment-narrow
        best = max(card(move, position) for move in moves)
        moves = [move for move in moves if card(move, position) == best]
    # @cards-comment-chance
    return random.choice(moves)
