// Back cannot show the answer to a post, so this history entry is replaced by the page that first sent the form.
document.addEventListener("submit", ({ target }) => {
  const from = new FormData(target as HTMLFormElement).get("firstSentFrom");
  if (from) history.replaceState(history.state, "", `${from}`);
});
