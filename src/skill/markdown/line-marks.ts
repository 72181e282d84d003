import type StateBlock from 'markdown-it/lib/rules_block/state_block.mjs';

const TAB_STOP = 4;

/**
 * Gives a blank state of markdown-it its source, with the marks that its constructor would make.
 * That reads every character to find the ends of lines, which takes a fifth of the parse.
 */
export function markLines(state: StateBlock, source: string): void {
  const marks: Marks = { bMarks: [], eMarks: [], tShift: [], sCount: [], bsCount: [] };
  for (let start = 0; start < source.length;) {
    let first = start;
    let column = 0;
    for (; source[first] === ' ' || source[first] === '\t'; first++)
      column += source[first] === ' ' ? 1 : TAB_STOP - (column % TAB_STOP);
    // White space after the last line break is no line.
    if (first === source.length) break;
    const end = (source.indexOf('\n', first) + 1 || source.length + 1) - 1;
    addLine(marks, start, end, first - start, column);
    start = end + 1;
  }
  const lineMax = marks.bMarks.length;
  addLine(marks, source.length, source.length, 0, 0);
  Object.assign(state, marks, { src: source, lineMax });
}

type Marks = Pick<StateBlock, 'bMarks' | 'eMarks' | 'tShift' | 'sCount' | 'bsCount'>;

function addLine(marks: Marks, start: number, end: number, indent: number, column: number): void {
  marks.bMarks.push(start);
  marks.eMarks.push(end);
  marks.tShift.push(indent);
  marks.sCount.push(column);
  marks.bsCount.push(0);
}
