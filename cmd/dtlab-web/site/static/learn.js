// Brings the course to life. Its text and its questions work without any of this.
import { keepAnswers, markTasks } from "./learn-answers.js";
import { offerChecks } from "./learn-checks.js";
import { Editor } from "./learn-editor.js";
import { prepareFigure, slideBlend } from "./learn-figures.js";
import { offerPile } from "./learn-pile.js";

for (const lab of document.querySelectorAll("dt-lab")) prepareFigure(lab.parentElement);
slideBlend(document.getElementById("blend"));
keepAnswers();
markTasks();

const editor = new Editor(document.querySelector(".editor"));
offerChecks(editor);
offerPile(editor);
