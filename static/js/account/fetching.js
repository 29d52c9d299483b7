/** For the pages that show a member's whole history, some of which may be in the account only. */

import { IS_MEMBER } from "../saves/owner.js";

export const FETCHING = "Fetching your solves from your account…";

/** It resolves to null for a guest, who never loads the code that syncs. */
export const memberSync = async () => (IS_MEMBER ? (await import("./member.js")).sync : null);

/**
 * What to say once a run has ended. A 429 is no failure to tell of, since the next run follows by itself.
 * @param {import("./sync.js").Sync | null} sync
 */
export function failureText(sync) {
  if (!sync?.failure || sync.failure.status === 429) return "";
  const cause = sync.hasExpired ? "Your sign-in has ended" : "Your account could not be reached";
  return `${cause}, so these are the solves that this browser holds.`;
}
