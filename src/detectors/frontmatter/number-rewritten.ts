import { lineFix } from '../../skill/edits.js';
import { quote } from '../../util/text.js';
import { defineDetector, withoutField } from '../detector.js';

/** An unquoted version or id with a leading or trailing zero, which is lost in a number. */
const LOSES_ZERO = /^( *(?:[\w-]{0,40}[-_])?(?:version|id): +)(\d+\.\d*0|0\d+)( +#.*)?$/i;

export const numberRewritten = defineDetector({
  id: 'number-rewritten',
  detect(skill) {
    const { fields } = skill.frontmatter;
    if (fields.size === 0) return withoutField(skill, 'description');
    const holders = [...fields.values()].filter(({ value }) => typeof value !== 'string');
    return holders.flatMap((field) => {
      // A line that is part of a text, such as a block of notes, shows as it is written here.
      const texts = JSON.stringify(field.value);
      return skill.lines.slice(field.line - 1, field.endLine).flatMap((written, index) => {
        const [, start, number, comment = ''] = LOSES_ZERO.exec(written.trimEnd()) ?? [];
        if (start === undefined || number === undefined) return [];
        if (texts.includes(start.trimStart() + number)) return [];
        const line = field.line + index;
        const values = { written: quote(number), read: quote(String(Number(number))) };
        return {
          message: `YAML reads ${values.written} as a number, which can come out as ${values.read}. Quote it.`,
          line,
          fix: lineFix(line, `${start}"${number}"${comment}`, true),
          values,
        };
      });
    });
  },
});
