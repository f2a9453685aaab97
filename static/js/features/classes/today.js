// The Today tab: who needs the teacher, what to teach next, and whether the class is improving.
/** @import { TodayReply } from "../../net/protocol.js" */
/** @import { Tab } from "./class-page.js" */
import { noPupils } from "./add-pupils.js";

/** @type {Tab<TodayReply>} */
export const todayTab = {
  question: () => ({ type: "class_today" }),
  draw: (page) => (page.view.pupils.length ? page.network.offer() : noPupils(page)),
};
