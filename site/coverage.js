// Sorts, filters and pages the matrix. Only one page of rows is in the document at a time,
// and the choices are kept in the address, so that Back returns to the same view.
(() => {
  "use strict";
  const matrix = document.querySelector(".audit .matrix");
  if (!matrix) return;

  const form = matrix.querySelector("form");
  const body = matrix.querySelector("tbody");
  const heads = [...matrix.querySelectorAll(".heads th")];
  const pager = matrix.querySelector(".pager");
  const [previous, status, next] = pager.children;
  const rows = [...body.rows, ...matrix.querySelector("template").content.children];
  const rowsAPage = Number(matrix.dataset.rows);
  const filters = ["find", "tier", "technique", "state"];
  const collator = new Intl.Collator("en", { numeric: true });
  const count = (number) => number.toLocaleString("en");
  let view = { sort: -1, descending: false, page: 0 };

  const inState = {
    used: (cell) => cell.className !== "",
    required: (cell) => cell.className === "r",
    unused: (cell) => cell.className === "" && cell.parentNode.dataset.tier !== "none",
  };

  function passing(column) {
    const { find, tier, state } = form.elements;
    const words = find.value.toLowerCase().replaceAll("×", "x").split(/\s+/);
    return rows.filter(
      (row) =>
        (!tier.value || row.dataset.tier === tier.value) &&
        (column < 0 || inState[state.value](row.cells[column])) &&
        words.every((word) => row.dataset.find.toLowerCase().includes(word)),
    );
  }

  function keyOf(cell, head) {
    if (!head.dataset.technique) return cell.dataset.key ? Number(cell.dataset.key) : cell.textContent;
    return (cell.className === "r" ? 1e9 : 0) + (parseInt(cell.textContent, 10) || 0);
  }

  // A puzzle with no grade is neither easy nor hard, so it comes last either way.
  function sorted(found) {
    const head = heads[view.sort];
    if (!head) return found;
    const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
    const sign = view.descending ? -1 : 1;
    return found
      .map((row) => [keyOf(row.cells[view.sort], head), row])
      .sort((a, b) => Number.isNaN(a[0]) - Number.isNaN(b[0]) || sign * compare(a[0], b[0]))
      .map(([, row]) => row);
  }

  function draw() {
    const column = heads.findIndex((head) => head.dataset.technique === form.elements.technique.value);
    const found = sorted(passing(column));
    const lastPage = Math.max(0, Math.ceil(found.length / rowsAPage) - 1);
    view.page = Math.min(Math.max(view.page, 0), lastPage);
    const first = view.page * rowsAPage;
    const shown = found.slice(first, first + rowsAPage);
    body.replaceChildren(...shown);
    heads.forEach((head, index) => {
      head.classList.toggle("chosen", index === column);
      if (index === view.sort) head.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
      else head.removeAttribute("aria-sort");
    });
    form.elements.state.disabled = column < 0;
    previous.disabled = view.page === 0;
    next.disabled = view.page === lastPage;
    status.textContent = found.length
      ? `${count(first + 1)}–${count(first + shown.length)} of ${count(found.length)}`
      : "No puzzle matches.";
  }

  function change(changes) {
    view = { ...view, page: 0, ...changes };
    draw();
    matrix.querySelector(".scroll").scrollTop = 0;
    const chosen = filters.map((name) => [name, form.elements[name].value]).filter(([, value]) => value);
    const query = new URLSearchParams([...chosen, ...Object.entries(view)]);
    history.replaceState(null, "", `#${query}`);
  }

  function readAddress() {
    const query = new URLSearchParams(location.hash.slice(1));
    for (const name of filters.filter((each) => query.has(each))) {
      const field = form.elements[name];
      field.value = query.get(name);
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
    const whole = (name, otherwise) => (/^\d+$/.test(query.get(name)) ? Number(query.get(name)) : otherwise);
    view = { sort: whole("sort", -1), descending: query.get("descending") === "true", page: whole("page", 0) };
  }

  function showChosenColumn() {
    const scroller = matrix.querySelector(".scroll");
    const head = matrix.querySelector(".heads .chosen");
    if (head) scroller.scrollLeft = head.offsetLeft - scroller.clientWidth + 3 * head.offsetWidth;
  }

  heads.forEach((head, sort) =>
    head.addEventListener("click", () =>
      change({ sort, descending: sort === view.sort ? !view.descending : Boolean(head.dataset.technique) }),
    ),
  );
  form.addEventListener("input", () => change({}));
  form.elements.technique.addEventListener("change", showChosenColumn);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A form clears itself only after its button's click, too late for the redraw.
  form.querySelector("[type=reset]").addEventListener("click", () => {
    form.reset();
    change({ sort: -1 });
  });
  for (const button of matrix.querySelectorAll(".jumps button")) {
    button.parentNode.hidden = false;
    button.addEventListener("click", () => {
      const group = matrix.querySelector(`.groups .tier-${button.value}`);
      matrix.querySelector(".scroll").scrollLeft = group.offsetLeft - heads[0].offsetWidth;
    });
  }
  previous.addEventListener("click", () => change({ page: view.page - 1 }));
  next.addEventListener("click", () => change({ page: view.page + 1 }));
  for (const link of document.querySelectorAll(".audit a[data-technique]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      form.reset();
      form.elements.technique.value = link.dataset.technique;
      form.elements.state.value = link.dataset.state;
      change({});
      showChosenColumn();
      form.elements.technique.focus();
      document.getElementById("matrix").scrollIntoView();
    });
  }

  form.hidden = pager.hidden = false;
  readAddress();
  draw();
})();
