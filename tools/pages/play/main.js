// Starts the page. A new tab is a class in tabs/, a line here, and its panel in page.html.

import { createReferee } from "fivefold";
import { byId } from "#board/dom.js";
import { App } from "#play/app.js";
import { connectDetails } from "#play/dialogs/details.js";
import { connectDiagram } from "#play/dialogs/diagram.js";
import { connectHelp } from "#play/dialogs/help.js";
import { LibraryDialog } from "#play/dialogs/library.js";
import { connectNewGame } from "#play/dialogs/new_game.js";
import { OpenDialog } from "#play/dialogs/open.js";
import { connectSettings, keptSettings } from "#play/dialogs/settings.js";
import { connectShare } from "#play/dialogs/share.js";
import { connectHeading } from "#play/heading.js";
import { watchFaults } from "#play/notice.js";
import { AnalyseTab } from "#play/tabs/analyse.js";
import { PlayTab } from "#play/tabs/play.js";
import { ProveTab } from "#play/tabs/prove.js";
import { ReviewTab } from "#play/tabs/review.js";
import { SetUpTab } from "#play/tabs/set_up.js";
import { TrainTab } from "#play/tabs/train.js";
import { causeOf, setText } from "#play/widgets.js";

const TABS = [PlayTab, AnalyseTab, SetUpTab, ReviewTab, ProveTab, TrainTab];

async function startPage() {
  const settings = keptSettings();
  const app = new App(await createReferee(), settings, TABS);
  watchFaults();
  connectHeading(app);
  connectNewGame(app);
  connectDetails(app);
  connectShare(app);
  connectDiagram(app);
  connectSettings(app);
  connectHelp();
  new LibraryDialog(app);
  const opener = new OpenDialog(app);
  await app.start();
  opener.openAddress();
  document.body.inert = false;
}

startPage().catch((fault) =>
  setText(byId("status"), `This browser cannot run Fivefold: ${causeOf(fault)}`),
);
