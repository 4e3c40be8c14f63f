import { html } from "hono/html";
import type { Site } from "../http/env.ts";
import { BRAND, type Markup, page } from "../http/page.ts";
import { LANGUAGES, listLanguages } from "../languages/index.ts";
import { PRODUCT } from "../product.ts";
import { browserApps } from "../views/assets.js";
import { connectSection } from "./connect.ts";
import { setUpSection } from "./set-up.ts";

/** The same page for everyone. It holds nothing from the instance: its script asks `/mcp`, like any client. */
export function consolePage(site: Site): Promise<Response> {
  const { oauth, simulated } = site.settings;
  const body = html`
<header class="bar">
  ${BRAND}
  ${simulated && html`<span class="badge warning">Simulator</span>`}
  ${oauth && html`<span id="person" class="muted"></span><button type="button" id="account">Sign in</button>`}
</header>
<main>
  <div class="intro">
    <h1>Ask ServiceNow in your own words</h1>
    <p>This server lets an AI assistant work in ServiceNow as you. Ask a question to see how it is read: every word is accounted for, or you are told which were not.</p>
  </div>
  ${oauth ? askForm() : html`<p class="notice">Questions here need sign-in, which is not set up. See Set-up, below.</p>`}
  ${connectSection(site)}
  ${setUpSection(site)}
</main>`;
  return page({ title: PRODUCT.name, body, ...browserApps().console });
}

function askForm(): Markup {
  const examples = LANGUAGES.flatMap(({ code, examples }) =>
    examples.map(
      (question) => html`<li><button type="button" class="chip" lang="${code}">${question}</button></li>`,
    ),
  );
  return html`
<form id="ask">
  <p class="row">
    <input id="question" aria-label="Question" placeholder="${listLanguages("nativeName")}" autocomplete="off" required>
    <button class="primary">Ask</button>
  </p>
  <ul id="examples" class="chips" aria-label="Examples">${examples}</ul>
</form>
<noscript><p class="notice">Asking a question needs JavaScript.</p></noscript>
<p id="progress" class="unseen" role="status"></p>
<section id="answer" class="card" aria-label="Answer" hidden></section>`;
}
