// Shows the page that answered a form, such as the form with its errors, without sending it again.
//
// forms.js keeps that page here, and loads the form's address with a GET. This is the first script
// of every page, so the others find the answer's <main> already in place, and start as usual.

const KEY = "answer";
// Not those that a browser's extension has added, nor those that come with the answer's <main>.
const SCRIPTS = "script[type=module][src^='/']:not(main *)";

const parse = (html) => document.createRange().createContextualFragment(html);
const scriptsOf = (page) => [...page.querySelectorAll(SCRIPTS)].map(({ src }) => src).join();

/** `formName` is the name that typed.js knows the form by. */
export function keepAnswer(url, html, formName) {
  if (!parse(html).querySelector("main")) throw new Error("The answer is not a page of this site.");
  sessionStorage.setItem(KEY, JSON.stringify({ path: new URL(url).pathname, html, formName }));
}

function showAnswer() {
  const answer = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  if (answer?.path !== location.pathname) return null;
  const page = parse(answer.html);
  // The address may show something else by now, as when a waiting room has become a table.
  if (scriptsOf(page) !== scriptsOf(document)) return null;
  document.querySelector("main").replaceWith(page.querySelector("main"));
  return answer;
}

export const answer = showAnswer();
