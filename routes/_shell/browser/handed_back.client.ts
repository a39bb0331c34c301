// Back cannot show the answer to a post. So as its form is sent again, it gives way to the page that first sent it.
document.addEventListener("submit", ({ target }) => {
  const from = new FormData(target as HTMLFormElement).get("firstSentFrom");
  if (from) history.replaceState(history.state, "", `${from}`);
});
