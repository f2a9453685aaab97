// The Pupils tab: the table of them all, or one pupil's page.
/** @import {  PupilReply, PupilsReply } from "../../net/protocol.js" */
/** @import { ClassPage, Tab, Where } from "./class-page.js" */
import { byId } from "../../ui/dom.js";
import { loading } from "../../ui/page.js";
import { noPupils } from "./add-pupils.js";
import { pupilPage } from "./pupil-page.js";
import { pupilTable } from "./pupil-table.js";

export { groupNames, problemLine } from "./pupil-options.js";

/** @type {WeakMap<ClassPage, Where>} the table's columns and order, to come back to */
const tables = new WeakMap();
/** @type {string | undefined} */
let drawnPupil;

/** @type {Tab<PupilsReply | PupilReply>} */
export const pupilsTab = {
  question({ where: { pupil, only, most, show = "month", earlier } }) {
    if (!pupil)
      return {
        type: "class_pupils",
        show: /** @type {PupilsReply["show"]} */ (show),
        earlier: Number(earlier) || 0,
      };
    return {
      type: "class_pupil",
      pupil,
      only: /** @type {PupilReply["only"]} */ (only),
      most: Number(most) || undefined,
    };
  },
  draw(page, reply) {
    const { where, view } = page;
    if (where.pupil && where.pupil !== drawnPupil) byId("page").parentElement?.scrollTo(0, 0);
    drawnPupil = where.pupil;
    if (reply.type === "class_pupils") {
      tables.set(page, where);
      return view.pupils.length ? pupilTable(page, reply) : noPupils(page);
    }
    const pupil = view.pupils.find(({ id }) => id === where.pupil);
    const back = () => page.show("pupils", tables.get(page));
    return pupil ? pupilPage(page, pupil, reply.pupil === pupil.id ? reply : null, back) : loading();
  },
};
