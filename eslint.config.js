import js from "@eslint/js";
import globals from "globals";

// These files are older than the linter. Add none.
const EXEMPT = [
  "benchmarks/offline.js",
  "src/minogram/server/static/organiser/{console.js,screen.js}",
  "src/minogram/web/js/board/{board.js,cells.js,edges.js,input.js,keyboard.js,loupe.js}",
  "src/minogram/web/js/board/{picture.js,pointer.js,viewport.js}",
  "src/minogram/web/js/coach/{agents.js,analyser.js,ask.js,drawing.js,editor.js,helpers.js}",
  "src/minogram/web/js/coach/{hints.js,layers.js,lessons.js,odds.js,panel.js,review.js}",
  "src/minogram/web/js/coach/{tutorial.js,work.js}",
  "src/minogram/web/js/{dom.js,main.js,start.js}",
  "src/minogram/web/js/more/{calendar.js,custom.js,files.js,history.js,import.js,numbers.js}",
  "src/minogram/web/js/more/{share.js,top.js}",
  "src/minogram/web/js/net/{api.js,http.js}",
  "src/minogram/web/js/state/{device.js,game.js,position.js,session.js,signal.js,view.js}",
  "src/minogram/web/js/text/{languages.js,names.js,text.js}",
  "src/minogram/web/js/ui/{arrival.js,dealing.js,dialog.js,dock.js,forms.js,help.js,join.js}",
  "src/minogram/web/js/ui/{kiosk.js,lazy.js,menu.js,modes.js,note.js,playing.js,result.js}",
  "src/minogram/web/js/ui/{shield.js,stage.js,status.js,theme.js,tools.js,trouble.js}",
  "src/minogram/web/offline/{files.js,intl.js,main.js,python.js,service-worker.js,storage.js}",
  "src/minogram/web/offline/{transport.js,worker.js}",
  "tests/jit/pyodide_run.mjs",
  "tests/web/{fakes.js,pointer.test.js,queue.test.js,text.test.js}",
];

export default [
  { ignores: [".venv/", "dist/", "site/", ...EXEMPT] },
  js.configs.recommended,
  { files: ["src/**", "benchmarks/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
