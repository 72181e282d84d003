import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/** The whole content of each generated folder, by file name. */
type Folders = Record<string, Record<string, string>>;

/** The files that are missing, different, or no longer generated. */
export function staleAmong(root: URL, folders: Folders): string[] {
  return Object.entries(folders).flatMap(([folder, files]) => {
    const place = new URL(`${folder}/`, root);
    const present = existsSync(place) ? readdirSync(place) : [];
    const read = (name: string) =>
      readFileSync(new URL(name, place), 'utf8').replaceAll('\r\n', '\n');
    return [...new Set([...Object.keys(files), ...present])]
      .filter((name) => !present.includes(name) || read(name) !== files[name])
      .map((name) => `${folder}/${name}`);
  });
}

export function writeAll(root: URL, folders: Folders): void {
  for (const path of staleAmong(root, folders)) rmSync(new URL(path, root), { force: true });
  for (const [folder, files] of Object.entries(folders)) {
    const place = new URL(`${folder}/`, root);
    mkdirSync(place, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(new URL(name, place), text);
  }
}
