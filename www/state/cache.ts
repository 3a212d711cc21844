// The wasm objects that a state refers to. The state holds only their numbers.

export interface Freeable {
  free(): void;
}

/** A number that knows what it stands for. */
export type Id<Kind> = number & { readonly of?: Kind };

export class Cache {
  readonly #objects = new Map<number, Freeable>();
  #lastId = 0;

  /** Every object that the engine hands out comes here at once, so that none is missed when its use ends. */
  keep<Kind extends Freeable>(object: Kind): Id<Kind> {
    this.#objects.set(++this.#lastId, object);
    return this.#lastId;
  }

  get<Kind extends Freeable>(id: Id<Kind>): Kind {
    const object = this.#objects.get(id);
    if (!object) throw new Error(`object ${id} has been freed`);
    return object as Kind;
  }

  /** Rises with each object that is kept. */
  get lastId(): number {
    return this.#lastId;
  }

  freeAllBut(ids: Iterable<number>): void {
    const wanted = new Set(ids);
    for (const [id, object] of this.#objects) if (!wanted.has(id) && this.#objects.delete(id)) object.free();
  }
}
