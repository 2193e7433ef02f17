// Stays in view while the server makes a report or a sheet.

const asked = new URLSearchParams(location.search);
location.replace(`/api/printouts/${asked.has("sheet") ? "sheet" : "report"}?${new URLSearchParams({ wish: asked.get("wish") })}`);
