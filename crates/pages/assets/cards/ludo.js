function capture(move, position) {
  // @card-capture-how
  let points = 0;
  for (const victim of move.captures) {
    points += victim.seat === position.you ? -1 : 1;
  }
  return points;
}

function prize(move, position) {
  // @card-prize-how
  let points = 0;
  for (const victim of move.captures) {
    if (victim.seat !== position.you) points += victim.at;
  }
  return points;
}

function escape(move, position) {
  // @card-escape-how
  const own = position.pieces[position.you];
  const piece = own.find((piece) => piece.at === move.from);
  return inDanger(piece.square, position.pieces, position);
}

function enter(move, position) {
  // @card-enter-how
  return move.from === 0;
}

function home(move, position) {
  // @card-home-how
  return move.home && move.from <= position.lap;
}

function careful(move, position) {
  // @card-careful-how
  return !inDanger(move.square, move.after, position);
}

function chase(move, position) {
  // @card-chase-how
  return rivals(move.after, position).some((rival) =>
    isCloseBehind(move.square, rival, position));
}

function upgrade(move, position) {
  // @card-upgrade-how
  return move.upgrade !== null;
}

function shortcut(move, position) {
  // @card-shortcut-how
  return move.end - move.to;
}

function again(move, position) {
  // @card-again-how
  return move.again;
}

function front(move, position) {
  // @card-front-how
  return move.from;
}

function back(move, position) {
  // @card-back-how
  return -move.from;
}

function inDanger(square, pieces, position) {
  return rivals(pieces, position).some((rival) =>
    isCloseBehind(rival, square, position));
}

function rivals(pieces, position) {
  // @cards-comment-rivals
  const others = pieces.filter((_, seat) => seat !== position.you);
  return others.flat().map((piece) => piece.square);
}

function isCloseBehind(square, other, position) {
  let gap = other - square;
  if (position.rules.board === "ring" && gap < 0) {
    gap += position.track;
  }
  return square > 0 && other > 0 && gap >= 1 && gap <= 6;
}

const CARDS = [capture, escape, enter, home, careful, chase, upgrade, shortcut, again, prize, front, back];

function choose(position, moves) {
  moves = moves.filter((move) => !move.pass);
  for (const card of CARDS) {
    // @cards-comment-narrow
    const points = moves.map((move) => Number(card(move, position)));
    const best = Math.max(...points);
    moves = moves.filter((_, index) => points[index] === best);
  }
  // @cards-comment-chance
  return moves[Math.floor(Math.random() * moves.length)];
}
