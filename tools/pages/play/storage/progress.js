// The pupil's progress, in the local storage. It is read anew for each change, so that two tabs add
// to it and neither overwrites the other.

import { NO_PROGRESS } from "#model/training.js";
import { complain } from "#play/notice.js";
import { allKept, keep, recall } from "#play/storage/local.js";

/** @import { Progress } from "#model/training.js" */

const NAME = "progress";

export class ProgressStore {
  /** @type {Progress | null} What the storage has not taken. */
  #unsaved = null;

  /** @returns {Progress} */
  read() {
    return this.#unsaved ?? { ...NO_PROGRESS, ...recall(NAME) };
  }

  /**
   * @param {(progress: Progress) => Progress} change
   * @returns {Progress}
   */
  change(change) {
    const old = this.read();
    const progress = change(old);
    if (progress === old) return old;
    const isForeign = allKept().has(NAME) && !recall(NAME);
    const isKept = !isForeign && keep(NAME, { format: 1, ...progress });
    const cause = isForeign
      ? "what is stored needs a later Fivefold"
      : "the storage is full or off";
    if (!isKept && !this.#unsaved) complain(`Your progress is only in this tab: ${cause}.`);
    this.#unsaved = isKept ? null : progress;
    return progress;
  }
}
