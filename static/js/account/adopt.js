// Not a module, so that it runs before the modules ask whose browser this is.
try {
  localStorage.setItem("orderfern:owner", document.currentScript?.dataset.owner ?? "guest");
} catch {
  // With storage blocked the browser stays a guest's, and the account page says so.
}
