// Tells the server the browser's time zone, and draws the page again if it was drawn in another.
(() => {
  const cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const known = () => document.cookie.split("; ").includes(cookie);
  if (!known()) {
    document.cookie = `${cookie}; path=/admin; max-age=31536000; samesite=lax`;
    if (known() && location.pathname !== "/admin/sign-in") location.reload();
  }
})();
