// Choosing a move in Partners by narrowing the list of whole moves, so that no part leads nowhere.

export const HOME = -2;
export const pieceOf = (hop) => `${hop.owner}:${hop.from}`;

export class MoveChoice {
  // With the id of a move that is meant, each of its parts comes up ready, until another is chosen.
  constructor(ask, card, meant) {
    this.moves = ask.moves
      .filter((move) => move.card === card)
      .map((move) => ({ ...move, hops: move.hops.map((number) => ask.hops[number]) }));
    this.isSwap = Boolean(this.moves[0]?.swap);
    this.meant = this.moves.find((move) => move.id === meant);
    this.chosen = this.meant && this.isSwap ? [this.meant.hops[0]] : [];
    this.offer();
  }

  get remaining() {
    // A swap's first hop also says where to, which is not known until the second is chosen.
    const alike = (one, other) => (this.isSwap ? pieceOf(one) === pieceOf(other) : one === other);
    return this.moves.filter((move) => this.chosen.every((hop, n) => alike(hop, move.hops[n])));
  }

  offer() {
    this.hops = [...new Set(this.remaining.map((move) => move.hops[this.chosen.length]))];
    this.hop = null;
    const isUnderWay = this.remaining.includes(this.meant) && (this.chosen.length || !this.isSwap);
    if (isUnderWay) this.hop = this.meant.hops[this.chosen.length];
    else if (new Set(this.hops.map(pieceOf)).size === 1) this.pickPiece(pieceOf(this.hops[0]));
  }

  get isAsMeant() {
    return this.remaining.includes(this.meant) && this.hop === this.meant.hops[this.chosen.length];
  }

  waysOf(piece) {
    return this.hops.filter((hop) => pieceOf(hop) === piece).sort((one, other) => one.steps - other.steps);
  }

  // Of the piece in hand.
  get ways() {
    return this.hop && !this.isSwap ? this.waysOf(pieceOf(this.hop)) : [];
  }

  pickPiece(piece) {
    this.hop = this.waysOf(piece).pop();
    if (this.isSwap && !this.chosen.length) this.keep();
  }

  // The move, once the part in hand is its last.
  get whole() {
    const count = this.chosen.length + 1;
    return this.remaining.find((move) => move.hops.length === count && move.hops[count - 1] === this.hop);
  }

  get stepsLeft() {
    return this.remaining[0].hops.slice(this.chosen.length).reduce((sum, hop) => sum + hop.steps, 0);
  }

  keep() {
    this.chosen.push(this.hop);
    this.offer();
  }

  back() {
    this.chosen.pop();
    this.offer();
  }

  // The board after the parts chosen so far.
  position(before) {
    const places = before.map((own) => [...own]);
    const shift = (owner, from, to) => (places[owner][places[owner].indexOf(from)] = to);
    for (const hop of this.isSwap ? [] : this.chosen) {
      shift(hop.owner, hop.from, hop.path[hop.path.length - 1]);
      for (const [owner, place] of hop.hits) shift(owner, place, HOME);
    }
    return places;
  }
}
