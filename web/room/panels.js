import { Chat } from "../chat/panel.js";
import { MessageLog } from "./message-log.js";

/**
 * What stands beside the board, or behind the messages button where there is no space.
 * Each component gets `room`, `game`, `link`, `notes` and `chat`.
 * @type {((props: any) => import("../shell/html.js").Children)[]}
 */
export const panels = [MessageLog, Chat];
