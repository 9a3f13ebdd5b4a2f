// Fetching from the host, over a line that may be slow or may stall.

// Problem is an error whose words are meant for the guest.
export class Problem extends Error {}

export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// On a slow line one request waits behind the others, so whatever arrives counts for all of them.
let arrivals = 0;
const patienceSeconds = 10, tries = 3;

async function attempt(url, advance) {
	const request = new AbortController();
	let seen = arrivals, quiet = 0;
	const timer = setInterval(() => {
		quiet = seen === arrivals ? quiet + 1 : 0;
		seen = arrivals;
		if (quiet >= patienceSeconds) request.abort();
	}, 1000);
	try {
		const response = await fetch(url, { signal: request.signal });
		if (!response.ok) throw new Problem(`The host said: ${await response.text()}`);
		const parts = [], reader = response.body.getReader();
		for (let part, done = 0; !(part = await reader.read()).done; ) {
			if (url !== "status.json") arrivals++; // which is asked for all the time
			parts.push(part.value);
			advance((done += part.value.length), Number(response.headers.get("Content-Length")));
		}
		return new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
	} catch (problem) {
		if (problem instanceof Problem) throw problem;
		throw new Problem(request.signal.aborted ? `Nothing has come from the host for ${tries * patienceSeconds} seconds.` : "The host does not answer.");
	} finally {
		clearInterval(timer);
	}
}

// get returns a file as a Blob, and starts again if it breaks off or stalls. advance is told the bytes so far, and in all.
export async function get(url, advance = () => {}) {
	for (let tried = 1; ; tried++) {
		try {
			return await attempt(url, advance);
		} catch (problem) {
			if (tried === tries) throw problem;
			await pause(500);
		}
	}
}

// art holds a promise of the bytes of each file that has been asked for.
const art = new Map();

export function getArt(name) {
	if (!art.has(name)) {
		const fetched = get(`art/${name}`).then(async (file) => new Uint8Array(await file.arrayBuffer()));
		fetched.catch(() => art.delete(name)); // the host may be back by the next time
		art.set(name, fetched);
	}
	return art.get(name);
}
