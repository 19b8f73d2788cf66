import random


def capture(move, position):
    # @card-capture-how
    points = 0
    for victim in move["captures"]:
        points += -1 if victim["seat"] == position["you"] else 1
    return points


def prize(move, position):
    # @card-prize-how
    points = 0
    for victim in move["captures"]:
        if victim["seat"] != position["you"]:
            points += victim["at"]
    return points


def escape(move, position):
    # @card-escape-how
    for piece in position["pieces"][position["you"]]:
        if piece["at"] == move["from"]:
            return in_danger(piece["square"], position["pieces"], position)
    return False


def enter(move, position):
    # @card-enter-how
    return move["from"] == 0


def home(move, position):
    # @card-home-how
    return move["home"] and move["from"] <= position["lap"]


def careful(move, position):
    # @card-careful-how
    return not in_danger(move["square"], move["after"], position)


def chase(move, position):
    # @card-chase-how
    for square in rivals(move["after"], position):
        if is_close_behind(move["square"], square, position):
            return True
    return False


def upgrade(move, position):
    # @card-upgrade-how
    return move["upgrade"] is not None


def shortcut(move, position):
    # @card-shortcut-how
    return move["end"] - move["to"]


def again(move, position):
    # @card-again-how
    return move["again"]


def front(move, position):
    # @card-front-how
    return move["from"]


def back(move, position):
    # @card-back-how
    return -move["from"]


def in_danger(square, pieces, position):
    for rival in rivals(pieces, position):
        if is_close_behind(rival, square, position):
            return True
    return False


def rivals(pieces, position):
    # @cards-comment-rivals
    squares = []
    for seat, own in enumerate(pieces):
        if seat != position["you"]:
            squares += [piece["square"] for piece in own]
    return squares


def is_close_behind(square, other, position):
    gap = other - square
    if position["rules"]["board"] == "ring":
        gap %= position["track"]
    return square > 0 and other > 0 and 1 <= gap <= 6


CARDS = [
    capture,
    escape,
    enter,
    home,
    careful,
    chase,
    upgrade,
    shortcut,
    again,
    prize,
    front,
    back,
]


def choose(position, moves):
    moves = [move for move in moves if not move["pass"]]
    for card in CARDS:
        # @cards-comment-narrow
        best = max(card(move, position) for move in moves)
        moves = [move for move in moves if card(move, position) == best]
    # @cards-comment-chance
    return random.choice(moves)
