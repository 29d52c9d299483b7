import { savedGame } from "../saves/games.js";
import { place } from "./place.js";

/** This participant's record of each of the room's puzzles, or null where they have none. */
export const roomGames = () => Promise.all(place.codes.map((code) => savedGame({ code, context: "free" })));
