// The page loads the game while the guest types a name, and then gets out of the way.
// The program sees only the object badSector.

import { Problem, get, getArt, pause } from "./host.js";
import { fillPhone, mendCanvas } from "./input.js";
import { chosen, enterRoom, leaveFullRoom, severalRooms, showRooms } from "./rooms.js";

const element = (id) => document.getElementById(id);
const percent = (share) => `${Math.floor(100 * share)}%`;

const failed = () => !element("again").hidden;

function showProgress(text, share) {
	if (failed()) return; // other downloads may still be running
	element("news").textContent = text;
	element("bar").value = share;
}

function showProblem(text) {
	for (const id of ["entry", "bar", "keys", "thumbs"]) element(id).hidden = true;
	for (const id of ["door", "again"]) element(id).hidden = false;
	element("news").textContent = text;
	element("news").className = "problem";
	element("again").focus();
}

// pictures names those of all the themes.
let pictures = [];

async function askHost() {
	const status = JSON.parse(await (await get("status.json")).text());
	showRooms(status.rooms);
	pictures = status.pictures ?? [];
	if (status.problem) throw new Problem(status.problem);
	return status;
}

async function refreshRooms() {
	for (; !failed(); await pause(2000)) {
		if (!element("door").hidden) await askHost().catch(() => {}); // joining will say what is wrong
	}
}

let fetching = 0;

// artFor is asked for one picture at a time, and so starts on the rest of its theme.
async function artFor(name) {
	if (!pictures.includes(name)) return getArt(name);
	const theme = name.slice(0, name.indexOf("/") + 1);
	for (const other of pictures) if (other.startsWith(theme)) getArt(other);
	element("fetching").hidden = ++fetching === 0;
	try {
		return await getArt(name);
	} finally {
		element("fetching").hidden = --fetching === 0;
	}
}

// fetchTheRest brings the other themes while the guest plays, slowly enough to leave the line to the match.
async function fetchTheRest() {
	await pause(20000);
	for (const name of pictures) {
		const began = performance.now();
		await getArt(name).catch(() => {}); // it is asked for again when it is needed
		await pause(3 * (performance.now() - began));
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
			worker.onerror = () => reject(new Problem("The game could not be unpacked. It may have been damaged on its way."));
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

// download fetches the program and the chosen room's pictures, and returns the program compiled.
async function download(status) {
	const art = Object.entries(chosen().art);
	const artSize = art.reduce((sum, [, size]) => sum + size, 0);
	// A proxy may have dropped the length. The program packs to about a fifth.
	let programSize = status.size / 5, programDone = 0, artDone = 0;
	const show = () => {
		const share = Math.min(1, (programDone + artDone) / (programSize + artSize));
		showProgress(`Loading the game: ${percent(share)}`, share);
	};
	const packed = get("game.pack", (done, size) => {
		[programDone, programSize] = [done, size || programSize];
		show();
	});
	const [program] = await Promise.all([
		Promise.all([packed, get("unpack.js")]).then(async ([file, script]) => WebAssembly.compile(await unpack(await file.arrayBuffer(), script))),
		get("wasm_exec.js").then((script) => import(URL.createObjectURL(script))),
		...art.map(([name, size]) => getArt(name).then(() => show((artDone += size)))),
	]);
	return program;
}

function pressedJoin() {
	element("join").disabled = false;
	return new Promise((resolve) => {
		element("form").onsubmit = (event) => {
			event.preventDefault();
			element("join").disabled = true;
			fillPhone();
			resolve();
		};
	});
}

// The guest may press Join before the game has loaded.
const joined = pressedJoin();

function closeDoor() {
	element("door").hidden = true;
	document.querySelector("canvas").focus();
	return enterRoom();
}

globalThis.badSector = {
	art: artFor,

	// greet offers the name from the profile, and calls back with the guest's own and the URL of their match.
	async greet(savedName, maxLength, enter) {
		mendCanvas(document.querySelector("canvas"));
		const name = element("name");
		name.addEventListener("input", () => limit(name, maxLength));
		name.addEventListener("click", () => name.value === savedName && name.select(), { once: true }); // typing then replaces it
		limit(name, maxLength);
		if (name.value === "") {
			name.value = savedName;
			name.select();
		}
		showProgress("Ready. Type a name, and join.", 1);
		await joined;
		enter(name.value, closeDoor());
		fetchTheRest();
	},

	// rejoin calls back with the URL of a match. If the host has several, the guest chooses again.
	async rejoin(enter) {
		if (severalRooms()) {
			await askHost().catch(() => {});
			leaveFullRoom();
			element("door").hidden = false;
			element("name").hidden = true;
			showProgress("Choose a match.", 1);
			const pressed = pressedJoin();
			element("join").focus();
			await pressed;
		}
		enter(closeDoor());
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
		throw new Problem("The game needs WebAssembly and WebGL 2, and this browser has one of them turned off.");
	}
	let status;
	while ((status = await askHost()).size === 0) {
		showProgress(`The host is building the game for browsers: ${percent(status.built)}`, status.built);
		await pause(500);
	}
	refreshRooms();
	const program = await download(status);
	const go = new Go();
	await go.run(await WebAssembly.instantiate(program, go.importObject));
	if (!failed()) throw new Problem("The game has stopped.");
}

element("again").addEventListener("click", () => location.reload());
// A page that the Back button restores has already said goodbye to its match.
addEventListener("pageshow", (event) => event.persisted && location.reload());
main().catch((problem) => {
	console.error(problem);
	showProblem(problem instanceof Problem ? problem.message : "This browser could not run the game. It may be too old, or short of memory: close other tabs, or try another browser.");
});
