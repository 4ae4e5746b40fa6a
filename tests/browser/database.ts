/** Runs in the page. Puts raw records into its database, and resolves to all that it then holds. */
export async function putAndReadRecords(added = {}) {
  const result = (request) =>
    new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror })).then(() => request.result);
  // Opening a database that does not exist yet would make an empty one.
  if (!(await indexedDB.databases()).some(({ name }) => name === 'babylon-arcade')) return {};
  const database = await result(indexedDB.open('babylon-arcade'));
  const store = database.transaction('saves', 'readwrite').objectStore('saves');
  for (const [key, record] of Object.entries(added)) store.put(record, key);
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
}
