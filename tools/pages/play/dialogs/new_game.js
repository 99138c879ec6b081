// The choices before a game.

import { byId } from "#board/dom.js";
import { seat } from "#model/sitting.js";
import { newStudy } from "#model/study.js";
import { levelAdvice, levelOptions } from "#play/levels.js";
import { complain } from "#play/notice.js";
import { USUAL_STRENGTH } from "#play/tabs/play.js";
import { bindClicks, dialog, field, setText, showIf } from "#play/widgets.js";

/** @import { Game } from "#model/sitting.js" */
/** @import { App } from "#play/app.js" */

const ELO_NOTE =
  "Elo is counted from level 0, by games between the levels. It is no player's rating.";

function showFields() {
  const hasEngine = field("opponent").value === "engine";
  showIf({ "strength-label": hasEngine, "level-note": hasEngine, "first-label": hasEngine });
}

/** @param {App} app Whose game is the pattern for the next. */
function ask(app) {
  const { sitting, kind } = app.study;
  const { rule, width, height } = kind;
  const advice = levelAdvice(app);
  const wanted = advice?.strength ?? sitting?.strength ?? USUAL_STRENGTH;
  const options = levelOptions(app);
  byId("strength").replaceChildren(...options);
  setText(byId("level-note"), advice?.text ?? ELO_NOTE);
  const personOpens = sitting?.opening?.personOpens ?? sitting?.person !== "white";
  const values = {
    opponent: sitting?.person === "both" ? "person" : "engine",
    strength: options.findLast(({ value }) => Number(value) <= wanted)?.value,
    first: personOpens ? "person" : "engine",
    rule,
    width,
    height,
    "opening-rule": sitting?.opening?.rule ?? "",
  };
  for (const [id, value] of Object.entries(values)) field(id).value = String(value);
  showFields();
  dialog("new-dialog").showModal();
}

/**
 * Throws if the opening rule does not go with the rule or the board.
 * @param {Fivefold.Referee} referee
 * @returns {Game}
 */
function chosenGame(referee) {
  const [width, height] = [field("width").valueAsNumber, field("height").valueAsNumber];
  const kind = { rule: field("rule").value, width, height };
  const personOpens = field("first").value === "person";
  const rule = field("opening-rule").value;
  if (rule) referee.opening({ ...kind, opening_rule: rule, choices: [] });
  const colour = personOpens ? "black" : "white";
  return seat(newStudy(kind), {
    person: field("opponent").value === "person" ? "both" : colour,
    strength: Number(field("strength").value),
    opening: rule ? { rule, personOpens, choices: [], stones: 0 } : null,
  });
}

/** @param {App} app */
export function connectNewGame(app) {
  bindClicks({ "new-game": () => ask(app) });
  dialog("new-dialog").onsubmit = (event) => {
    if (event.submitter !== byId("start-game")) return;
    try {
      app.begin(chosenGame(app.referee), "play");
    } catch (fault) {
      event.preventDefault();
      complain(fault);
    }
  };
  field("opponent").onchange = showFields;
  field("width").oninput = () => {
    field("height").value = field("width").value;
  };
  field("opening-rule").onchange = () => {
    if (/^(?!swap)./.test(field("opening-rule").value)) field("rule").value = "renju";
  };
  for (const id of ["as-rule", "detail-rule"]) {
    byId(id).append(...[...byId("rule").children].map((option) => option.cloneNode(true)));
  }
}
