import { Store } from '../../src/store/store.ts';

/**
 * The real store, with shorthands in plain records for tests that run no session. They keep each game's base,
 * and can save any record as it is, which a session cannot.
 */
export class RecordStore extends Store {
  #bases = new Map();
  #shown;

  /** Without a base, it builds on the game as last opened or saved here, and a change of game makes it current. */
  save(record, base, options) {
    if (base) return super.save(record, base, options);
    const makeCurrent = record.id !== this.#shown?.record.id;
    this.#show({ record, base: this.#bases.get(record.id) ?? this.newBase(record.id) });
    return super.save(record, this.#shown.base, { makeCurrent });
  }

  async current() {
    return this.#show(await this.openCurrent());
  }

  async catchUp() {
    return this.#shown ? this.#show(await this.openIfChanged(this.#shown)) : this.current();
  }

  async load(id) {
    return this.#keep(await this.open(id));
  }

  async findDaily(deal) {
    return this.#keep(await this.openLast({ subject: `${deal}` }));
  }

  #show(copy) {
    this.#shown = copy ?? this.#shown;
    return this.#keep(copy);
  }

  #keep(copy) {
    if (copy) this.#bases.set(copy.record.id, copy.base);
    return copy?.record;
  }
}
