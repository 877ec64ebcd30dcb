import type { Status } from "./generated/types.js";

/** What a refused call throws. The call has changed nothing. */
export class HawserError extends Error {
  override readonly name = "HawserError";

  constructor(
    /** The kind of fault. The message names its cause. */
    readonly status: Exclude<Status, "ok">,
    message: string,
  ) {
    super(message);
  }
}
