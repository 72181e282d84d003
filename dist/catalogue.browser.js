/* global document */
// The catalogue page's script. Text reaches the page only as text nodes, never as markup.

const ROWS_AT_ONCE = 200;
const TONES = { error: 'bad', warning: 'fair', info: 'muted' };
const FILTERS = {
  all: () => true,
  failing: (skill) => !skill.passed,
  faulty: (skill) => skill.errors + skill.warnings > 0,
  competing: (skill) => skill.competing > 0,
};

const find = (selector) => document.querySelector(selector);
const { skills, texts } = JSON.parse(find('#data').textContent);
const [search, grade, show, more] = ['#search', '#grade', '#show', '#more'].map(find);
const body = find('#skills > tbody');
const headers = [...document.querySelectorAll('#skills > thead th')];
const byPath = new Map(skills.map((skill) => [skill.path, skill]));
const opened = new Set();
const number = (value) => value.toLocaleString('en');
let order;
let matching = [];
let shown = 0;

for (const skill of skills) {
  const rules = skill.cards.flatMap((card) => card.findings.map(({ rule }) => texts[rule]));
  skill.words = [skill.name, skill.path, ...new Set(rules)].join(' ').toLowerCase();
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(2)) if (child || child === 0) node.append(child);
  return node;
}

function withCode(index) {
  const parts = texts[index].split(/`([^`]+)`/);
  return parts.map((part, place) => (place % 2 ? element('code', {}, part) : part));
}

function source(lines, gutterOf) {
  const rows = lines.map((line, index) => {
    const row = element('span', { className: 'line' }, element('span', {}, line));
    row.dataset.gutter = gutterOf(index);
    return row;
  });
  return element('pre', {}, rows);
}

function findingItem({ severity, rule, path, line, tag, message, why, excerpt, edit, fix }) {
  const place = [texts[path] + (line ? `:${line}` : ''), texts[rule], tag].filter(Boolean);
  return element(
    'li',
    { className: severity },
    element(
      'p',
      {},
      element('b', { className: TONES[severity] }, severity),
      ' ',
      withCode(message),
    ),
    element('p', { className: 'muted place' }, place.join(' · ')),
    excerpt?.length > 0 && source(excerpt, (index) => line + index),
    edit !== undefined && element('p', { className: 'good' }, texts[edit]),
    fix && source(fix, () => '+'),
    element('p', { className: 'muted' }, withCode(why)),
  );
}

function notes(indexes) {
  return indexes.map((note) => element('p', { className: 'muted' }, withCode(note)));
}

function cardSection(card) {
  const dimensions = card.dimensions.map(([name, points, percent]) => {
    const bar = element('progress', { max: 100, value: percent, ariaHidden: 'true' });
    return element('li', {}, `${texts[name]} `, element('b', {}, texts[points]), bar);
  });
  const steps = card.steps.map(([gain, title]) =>
    element('li', {}, element('b', { className: 'good' }, `${gain} `), withCode(title)),
  );
  return element(
    'section',
    {},
    element('h3', {}, texts[card.title]),
    element('ul', { className: 'dimensions' }, dimensions),
    steps.length > 0 && element('ol', { ariaLabel: 'Changes that gain most' }, steps),
    card.findings.length > 0 &&
      element('ul', { className: 'findings' }, card.findings.map(findingItem)),
    notes(card.notes),
  );
}

function competitorList({ competitors, competing }) {
  const items = competitors.map((path) => {
    const other = byPath.get(path);
    const button = { type: 'button', className: 'link', onclick: () => reveal(other) };
    return element('li', {}, other ? element('button', button, path) : path);
  });
  if (competing > items.length)
    items.push(element('li', {}, `and ${number(competing - items.length)} more`));
  return [element('h3', {}, 'Competes for the same requests with'), element('ul', {}, items)];
}

function detailRow(skill) {
  const content = [
    notes(skill.notes),
    skill.competing > 0 && competitorList(skill),
    skill.cards.map(cardSection),
  ];
  return element(
    'tr',
    { className: 'detail' },
    element('td', { colSpan: headers.length }, content),
  );
}

function rowsOf(skill) {
  const toggle = element('button', { type: 'button', className: 'toggle' }, skill.name);
  const counts = [skill.errors, skill.warnings, skill.always, skill.onTrigger, skill.competing];
  const row = element(
    'tr',
    { className: 'skill' },
    element(
      'th',
      { scope: 'row' },
      toggle,
      element('div', { className: 'muted place' }, skill.path),
    ),
    element(
      'td',
      {},
      element('b', {}, skill.grade),
      ` ${skill.points}`,
      skill.was && `, was ${skill.was}`,
    ),
    counts.map((count) =>
      element('td', { className: count ? 'number' : 'number muted' }, number(count)),
    ),
    element('td', { className: skill.passed ? 'good' : 'bad' }, skill.gate),
  );
  toggle.ariaExpanded = String(opened.has(skill));
  toggle.onclick = () => {
    if (opened.delete(skill)) row.nextElementSibling.remove();
    else {
      opened.add(skill);
      row.after(detailRow(skill));
    }
    toggle.ariaExpanded = String(opened.has(skill));
  };
  skill.toggle = toggle;
  return opened.has(skill) ? [row, detailRow(skill)] : [row];
}

function showMore() {
  const next = matching.slice(shown, shown + ROWS_AT_ONCE);
  body.append(...next.flatMap(rowsOf));
  shown += next.length;
  more.hidden = shown === matching.length;
  const first = more.hidden ? '' : `; the first ${number(shown)} are shown`;
  find('#count').textContent =
    `${number(matching.length)} of ${number(skills.length)} skills${first}`;
  return next[0];
}

function refresh() {
  const words = search.value.toLowerCase().split(/\s+/);
  matching = skills.filter(
    (skill) =>
      FILTERS[show.value](skill) &&
      (!grade.value || skill.grade === grade.value) &&
      words.every((word) => skill.words.includes(word)),
  );
  if (order) matching.sort(order);
  shown = 0;
  body.replaceChildren();
  showMore();
}

function sortBy(header) {
  const { key } = header.dataset;
  const first = header.classList.contains('number') ? 'descending' : 'ascending';
  const direction = { ascending: 'descending', descending: 'ascending' }[header.ariaSort] ?? first;
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  order = ({ [key]: left }, { [key]: right }) =>
    sign * (typeof left === 'number' ? left - right : compare(left, right));
  for (const each of headers) each.ariaSort = each === header ? direction : null;
  refresh();
}

function reveal(skill) {
  [search.value, grade.value, show.value] = [skill.path, '', 'all'];
  opened.add(skill);
  refresh();
  skill.toggle.focus();
}

for (const header of headers) header.firstElementChild.onclick = () => sortBy(header);
find('#filters').addEventListener('input', refresh);
more.onclick = () => showMore().toggle.focus();
refresh();
