import { FORMAT, isSettings } from "./documents.js";
import { isCount } from "./record.js";
import { store } from "./store.js";

const DEFAULTS = {
  showClock: true,
  showConflicts: true,
  localMidnight: false,
  openAllLevels: false,
  digitFirst: false,
  tidyNotes: false,
  fadeSigns: false,
  noWhatIfs: false,
  showNeeded: true,
  theme: "device",
};

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {import("./documents.js").SavedSettings} SavedSettings */

/** @returns {Settings} */
export function settings() {
  const saved = store.read("settings")?.values;
  const chosen = Object.entries(DEFAULTS).filter(([name, value]) => typeof saved?.[name] === typeof value);
  return { ...DEFAULTS, ...Object.fromEntries(chosen.map(([name]) => [name, saved[name]])) };
}

/** @type {(saved: SavedSettings, name: string) => number} */
const timeOf = ({ chosenAt, updatedAt }, name) => (isCount(chosenAt?.[name]) ? Number(chosenAt?.[name]) : updatedAt);

/**
 * Takes the settings chosen in either. If both chose the same one, the later choice wins.
 * @param {SavedSettings} mine
 * @param {SavedSettings} theirs wins a tie, so that devices settle on the account's
 * @returns {SavedSettings}
 */
export function mergeSettings(mine, theirs) {
  const updatedAt = Math.max(mine.updatedAt, theirs.updatedAt);
  const choices = Object.keys({ ...mine.values, ...theirs.values }).map((name) => {
    const [inMine, inTheirs] = [mine, theirs].map(({ values }) => Object.hasOwn(values, name));
    const later = inMine && (!inTheirs || timeOf(mine, name) > timeOf(theirs, name)) ? mine : theirs;
    return { name, value: later.values[name], time: timeOf(later, name) };
  });
  const values = Object.fromEntries(choices.map(({ name, value }) => [name, value]));
  const earlier = choices.filter(({ time }) => time !== updatedAt).map(({ name, time }) => [name, time]);
  return { format: FORMAT, values, updatedAt, ...(earlier.length ? { chosenAt: Object.fromEntries(earlier) } : {}) };
}

/**
 * @param {string} name
 * @param {boolean | number | string} value
 */
export function chooseSetting(name, value) {
  const saved = store.read("settings");
  // Later than what it replaces, even if another device's clock runs fast.
  const updatedAt = Math.max(Date.now(), isSettings(saved) ? timeOf(saved, name) + 1 : 0);
  const choice = { format: FORMAT, values: { [name]: value }, updatedAt };
  store.write("settings", isSettings(saved) ? mergeSettings(saved, choice) : choice);
}
