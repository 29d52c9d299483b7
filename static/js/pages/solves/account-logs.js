/** What the account has said about the logs that this browser lacks. */

import { Failure } from "../../lib/request.js";
import { loggedInAccount } from "../../review/logs.js";

export class AccountLogs {
  /** @type {Map<string, boolean>} by attempt */
  #held = new Map();

  /**
   * False for as long as the account has not been heard.
   * @param {string} attempt
   */
  lacks(attempt) {
    return this.#held.get(attempt) === false;
  }

  /**
   * A log may reach the account after its result, so those that it lacked are asked about again.
   * @param {string[]} attempts
   * @returns {Promise<boolean>} whether there is news
   */
  async ask(attempts) {
    const asked = attempts.filter((attempt) => !this.#held.get(attempt));
    try {
      const held = await loggedInAccount(asked);
      const news = asked.filter((attempt) => this.#held.get(attempt) !== held.has(attempt));
      for (const attempt of news) this.#held.set(attempt, held.has(attempt));
      return news.length > 0;
    } catch (error) {
      if (error instanceof Failure) return false;
      throw error;
    }
  }
}
