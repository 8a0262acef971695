/** One of the console's own JSON files. */
export async function ownJson(name) {
  return (await fetch(`console/${name}.json`)).json();
}
