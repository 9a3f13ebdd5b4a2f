// The page loads the game while the guest types a name, and then gets out of the way.
// The program sees only the object badSector.

const element = (id) => document.getElementById(id);
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const percent = (share) => `${Math.floor(100 * share)}%`;

const failed = () => !element("again").hidden;

function showProgress(text, share) {
	if (failed()) return; // other downloads may still be running
	element("news").textContent = text;
	element("bar").value = share;
}

function showProblem(text) {
	for (const id of ["entry", "bar", "keys"]) element(id).hidden = true;
	for (const id of ["door", "again"]) element(id).hidden = false;
	element("news").textContent = text;
	element("news").className = "problem";
	element("again").focus();
}

// arrivals counts what has come from the host. On a slow line one request waits behind the others, so any of them counts.
let arrivals = 0;
const patienceSeconds = 30;

// fromHost is a promise's result, unless nothing at all comes from the host for too long.
async function fromHost(promise) {
	let timer;
	const stalled = new Promise((_, reject) => {
		let seen = arrivals, quiet = 0;
		timer = setInterval(() => {
			quiet = seen === arrivals ? quiet + 1 : 0;
			seen = arrivals;
			if (quiet >= patienceSeconds) reject(new Error(`Nothing has come from the host for ${patienceSeconds} seconds.`));
		}, 1000);
	});
	try {
		const result = await Promise.race([promise, stalled]);
		arrivals++;
		return result;
	} finally {
		clearInterval(timer);
	}
}

// follow reads a copy of a response to its end, and tells of each part. The response itself then has nothing to wait for.
async function follow(response, advance = () => {}) {
	const reader = response.clone().body.getReader();
	for (let part; !(part = await fromHost(reader.read())).done; ) advance(part.value.length);
	return response;
}

async function ask(url) {
	const response = await fromHost(
		fetch(url).catch(() => {
			throw new Error("The host does not answer.");
		}),
	);
	if (!response.ok) throw new Error(`The host said: ${await fromHost(response.text())}`);
	return response;
}

const get = async (url) => follow(await ask(url));

// Names come from players, so they are only ever set as text.
function showRooms(rooms) {
	const list = element("rooms");
	rooms.forEach((room, i) => {
		if (!list.children[i]) {
			list.append(element("room").content.cloneNode(true));
			Object.assign(list.children[i].querySelector("input"), { value: room.socket, checked: i === 0 });
		}
		const row = list.children[i];
		row.querySelector("b").textContent = room.name;
		row.querySelector("small").textContent = [room.level, room.mode, ...(room.locked ? ["Password"] : [])].join(" · ");
		row.querySelector("output").textContent = `${room.players} / ${room.seats}`;
	});
}

async function askHost() {
	const status = await (await get("status.json")).json();
	showRooms(status.rooms);
	if (status.problem) throw new Error(status.problem);
	return status;
}

// art holds a promise of the bytes of each file that has been asked for.
const art = new Map();
let fetching = 0;

function getArt(name) {
	if (!art.has(name)) art.set(name, fetchArt(name));
	return art.get(name);
}

async function fetchArt(name) {
	// Only a theme's pictures hold a match up.
	const awaited = Number(name.endsWith(".png"));
	element("fetching").hidden = (fetching += awaited) === 0;
	try {
		for (let triesLeft = 4; ; triesLeft--) {
			try {
				return new Uint8Array(await (await get(`art/${name}`)).arrayBuffer());
			} catch (problem) {
				if (triesLeft === 0) {
					art.delete(name); // the host may be back by the next time
					throw problem;
				}
				await pause(1000);
			}
		}
	} finally {
		element("fetching").hidden = (fetching -= awaited) === 0;
	}
}

// streamsOf cuts game.pack into its LZMA streams, each of which comes after its length.
function* streamsOf(packed) {
	for (let at = 0; at < packed.byteLength; ) {
		const start = at + 4;
		at = start + new DataView(packed).getUint32(at, true);
		yield new Uint8Array(packed.slice(start, at));
	}
}

// unpack gives each stream to a worker of its own, which uses every core and leaves this thread to the guest's typing.
async function unpack(packed, script) {
	const url = URL.createObjectURL(script);
	const decompress = (stream) => {
		const worker = new Worker(url);
		return new Promise((resolve, reject) => {
			worker.onmessage = (message) => resolve(message.data);
			worker.onerror = (event) => reject(new Error(`The game could not be unpacked: ${event.message}`));
			worker.postMessage(stream, [stream.buffer]);
		}).finally(() => worker.terminate());
	};
	const began = performance.now();
	const pieces = await Promise.all(Array.from(streamsOf(packed), decompress));
	const program = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
	let at = 0;
	for (const piece of pieces) {
		program.set(piece, at);
		at += piece.length;
	}
	performance.measure("unpack", { start: began });
	return program;
}

// download fetches the program and the first room's pictures, and returns the program compiled.
async function download(status) {
	const response = await ask("game.pack");
	const pictures = Object.entries(status.rooms[0].art);
	// A proxy may have dropped the length. The program packs to about a fifth.
	const programSize = Number(response.headers.get("Content-Length")) || status.size / 5;
	const total = pictures.reduce((sum, [, size]) => sum + size, programSize);
	let done = 0;
	const advance = (bytes) => {
		done = Math.min(total, done + bytes);
		showProgress(`Loading the game: ${percent(done / total)}`, done / total);
	};

	const packed = follow(response, advance).then((whole) => whole.arrayBuffer());
	const script = get("unpack.js").then((whole) => whole.blob());
	const [program] = await Promise.all([
		Promise.all([packed, script]).then(async (both) => WebAssembly.compile(await unpack(...both))),
		fromHost(import("./wasm_exec.js")),
		...pictures.map(([name, size]) => getArt(name).then(() => advance(size))),
	]);
	return program;
}

// The guest may press Join before the game has loaded.
const joined = new Promise((resolve) => {
	element("form").addEventListener("submit", (event) => {
		event.preventDefault();
		element("join").disabled = true;
		resolve();
	});
});

globalThis.badSector = {
	art: getArt,

	// greet offers the name from the profile, and calls back with the guest's own and the URL of their match.
	async greet(savedName, maxLength, enter) {
		const name = element("name");
		name.addEventListener("input", () => limit(name, maxLength));
		limit(name, maxLength);
		if (name.value === "") {
			name.value = savedName;
			name.select();
		}
		showProgress("Ready. Type a name, and press Enter.", 1);
		await joined;
		const socket = new URL(element("rooms").querySelector(":checked").value, location);
		socket.protocol = socket.protocol.replace("http", "ws");
		element("door").hidden = true;
		enter(name.value, socket.href);
	},

	fail: showProblem,
};

// The maxlength attribute would count a character beyond U+FFFF twice.
function limit(input, maxLength) {
	const characters = [...input.value];
	if (characters.length > maxLength) input.value = characters.slice(0, maxLength).join("");
}

async function main() {
	if (!globalThis.WebAssembly || !document.createElement("canvas").getContext("webgl2")) {
		throw new Error("The game needs WebAssembly and WebGL 2, and this browser has one of them turned off.");
	}
	let status;
	while ((status = await askHost()).size === 0) {
		showProgress(`The host is building the game for browsers: ${percent(status.built)}`, status.built);
		await pause(500);
	}
	const program = await download(status);
	const go = new Go();
	await go.run(await WebAssembly.instantiate(program, go.importObject));
	if (!failed()) throw new Error("The game has stopped. The browser's console may say why.");
}

element("again").addEventListener("click", () => location.reload());
// A page that the Back button restores has already said goodbye to its match.
addEventListener("pageshow", (event) => event.persisted && location.reload());
main().catch((problem) => showProblem(problem.message));
