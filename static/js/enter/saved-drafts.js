import { isAllSaved } from "../saves/local.js";
import { GUEST, IS_MEMBER } from "../saves/owner.js";
import { Store, store } from "../saves/store.js";
import { Draft } from "./draft.js";

/** @typedef {{name: string, draft: Draft, changedAt: number}} Saved */

const guest = new Store(GUEST);

/** One kind's drafts in the browser's storage, a document to each, and which of them this tab has open. */
export class SavedDrafts {
  /** Before there were several, the one draft had this name. The others' names start with it. */
  #firstName;
  #canShow;
  /** @type {string | null} the open draft's text, as this tab last read or wrote it */
  #seen = null;
  /** A new draft has a name at once, but is stored only when it is edited. */
  openName = "";

  /**
   * @param {string} slug
   * @param {(draft: Draft) => boolean} canShow
   */
  constructor(slug, canShow) {
    this.#firstName = `entering:${slug}`;
    this.#canShow = canShow;
  }

  /** @returns {Saved[]} the oldest first */
  all() {
    const names = [this.#firstName, ...store.localNames(`${this.#firstName}:`).sort()];
    return names.flatMap((name) => this.#read(name) ?? []);
  }

  /** @param {string} name */
  open(name) {
    this.openName = name;
    this.#seen = store.text(name);
  }

  openNew() {
    this.open(this.#newName());
  }

  #newName() {
    return `${this.#firstName}:${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  }

  /** For a member, the names of those that were made here as a guest. */
  fromGuest() {
    const names = IS_MEMBER ? guest.localNames(this.#firstName) : [];
    return names.filter((name) => Object.keys(Draft.revive(guest.read(name))?.clues ?? {}).length);
  }

  takeFromGuest() {
    for (const name of this.fromGuest()) {
      store.write(this.#newName(), guest.read(name));
      if (isAllSaved()) guest.remove(name);
    }
  }

  /** @param {Draft} draft */
  save(draft) {
    const name = this.openName;
    const isAsSeen = store.text(name) === this.#seen;
    // Another tab's unseen changes stay as a draft of their own. A tab of an older version may write the first name.
    if (!isAsSeen || name === this.#firstName) this.openNew();
    store.write(this.openName, { ...draft.toJSON(), changedAt: Date.now() });
    this.#seen = store.text(this.openName);
    if (name === this.#firstName && isAsSeen && this.#seen && isAllSaved()) store.remove(name);
  }

  /** @returns {Draft | null} the open draft, if another tab has changed it */
  takeChange() {
    const saved = store.text(this.openName) === this.#seen ? null : this.#read(this.openName);
    if (saved) this.open(saved.name);
    return saved?.draft ?? null;
  }

  /** @param {string} name */
  delete(name) {
    store.remove(name);
  }

  /**
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    store.watch((touches) => touches(this.#firstName) && changed(), signal);
  }

  /**
   * @param {string} name
   * @returns {Saved | null}
   */
  #read(name) {
    const stored = store.read(name);
    const draft = Draft.revive(stored);
    const changedAt = Number.isSafeInteger(stored?.changedAt) ? stored.changedAt : 0;
    return draft && this.#canShow(draft) ? { name, draft, changedAt } : null;
  }
}
