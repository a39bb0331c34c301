// A secret travels after the `#` of a link, which browsers never send. This moves it into the page's form.
function takeSecret(): void {
  const field = document.querySelector<HTMLInputElement>("[data-secret]");
  if (!field || location.hash.length <= 1) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (field.dataset.secret === "submit") field.form!.submit();
}

addEventListener("hashchange", takeSecret);
takeSecret();
