// The header of the study: its title, players, event, date, result and rule.

import { byId } from "#board/dom.js";
import { detailsOf, withDetails } from "#model/notes.js";
import { withHeader } from "#model/sitting.js";
import { bindClicks, dialog, enableIf, field } from "#play/widgets.js";

/** @import { Detail } from "#model/notes.js" */
/** @import { Study } from "#model/study.js" */
/** @import { App } from "#play/app.js" */

/**
 * @param {Study} study
 * @returns {Study} With only what the person has changed, so that the rest stays as it was read.
 */
function asEntered(study) {
  const changes = Object.keys(detailsOf(study))
    .map((key) => /** @type {const} */ ([key, field(`detail-${key}`)]))
    .filter(([, { value, defaultValue }]) => value !== defaultValue)
    .map(([key, { value }]) => [key, value.trim()]);
  const rule = field("detail-rule").value;
  const kind = rule === study.kind.rule ? study.kind : { ...study.kind, rule, rule_assumed: false };
  const followsMirrors = field("follows-mirrors").checked;
  return { ...withDetails(study, Object.fromEntries(changes)), kind, followsMirrors };
}

/** @param {App} app */
export function connectDetails(app) {
  bindClicks({
    details: () => {
      const { study } = app;
      const usual = detailsOf(withHeader(study));
      for (const [key, value] of Object.entries(detailsOf(study))) {
        const input = field(`detail-${key}`);
        input.value = value;
        input.defaultValue = input.value;
        input.placeholder = usual[/** @type {Detail} */ (key)] || (input.dataset.example ?? "");
      }
      field("detail-rule").value = study.kind.rule;
      field("follows-mirrors").checked = study.followsMirrors;
      enableIf({ "detail-rule": !study.sitting?.opening });
      dialog("details-dialog").showModal();
    },
  });
  dialog("details-dialog").onsubmit = ({ submitter }) => {
    if (submitter === byId("save-details")) app.edit("the details", asEntered(app.study));
  };
}
