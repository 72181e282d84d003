import fc from 'fast-check';
import { openLog } from '../../../src/github/log.js';
import { digest, markersOf } from '../../../src/github/markers.js';
import { hostileText } from '../../support/hostile-text.js';

const SEEDED = { seed: 4, numRuns: 500 };

test('no text reaches the log as a command, a second line or a terminal escape', () => {
  const property = fc.property(hostileText, hostileText, hostileText, (text, title, file) => {
    const lines = [];
    const log = openLog({
      input: () => undefined,
      print: (line) => lines.push(line),
      // The toolkit escapes the line breaks of a message.
      annotate: (_, message, place) =>
        lines.push(...message.split('\n'), place.title, place.file ?? ''),
    });
    log.print(text);
    log.annotate('error', text, { title, file });
    lines.push(log.describe(new Error(text)));
    for (const line of lines) expect(line).not.toMatch(/^\s*::|##\[|(?!\t)\p{Cc}/u);
  });
  fc.assert(property, SEEDED);
});

test('a marker is read only from the end of a body, whatever the body or its fields hold', () => {
  const property = fc.property(hostileText, hostileText, (text, name) => {
    const markers = markersOf(name);
    const forged = markers.add('scorecard', text, { state: 'fixed' });
    const body = markers.add('finding', `${forged}\n${text}`, { skill: digest(text) });
    expect(markers.read('finding', body).marker).toEqual({
      use: digest(name),
      skill: digest(text),
    });
    expect(markers.read('scorecard', body)).toBeUndefined();
    expect(markersOf(`${name} too`).read('finding', body)).toBeUndefined();
  });
  fc.assert(property, SEEDED);
});

test('a marker survives an edit in the browser, which saves CRLF', () => {
  const markers = markersOf('skill-scorecard');
  const edited = `${markers.add('scorecard', 'Verdict').replaceAll('\n', '\r\n')}\r\n`;
  expect(markers.read('scorecard', edited).body).toBe('Verdict');
});
