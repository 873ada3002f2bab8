"""The write-up's Markdown as LaTeX, so that the text is written once.

A plain pdflatex has only the Latin alphabet, so words in any other script are set as pictures.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{booktabs,graphicx}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\emergencystretch}{3em}
\raggedbottom
\renewcommand{\labelitemi}{$\bullet$}
\newsavebox{\tablebox}
\newcommand{\fitted}[1]{\nopagebreak\bigskip\sbox{\tablebox}{#1}\centerline{%
  \ifdim\wd\tablebox>\linewidth\resizebox{\linewidth}{!}{\usebox{\tablebox}}%
  \else\usebox{\tablebox}\fi}\medskip}
\newcounter{plot}
\newcommand{\plot}[2]{\begin{center}\begin{minipage}{0.85\linewidth}\centering
  \includegraphics[width=0.85\linewidth]{#1}\par
  \stepcounter{plot}\small Figure \theplot: #2\end{minipage}\end{center}}
% Words that pdflatex has no font for. If yours has one, make this give #2.
\DeclareRobustCommand{\drawn}[2]{\raisebox{-0.4em}{\includegraphics[height=1.5em]{#1}}\allowbreak{}}"""
_ESCAPES = {sign: rf"\{sign}" for sign in "%&#_"} | {
    "\\": r"$\backslash$",
    "$": r"\symbol{36}",
    "^": r"\^{}",
    "~": r"\~{}",
    "`": r"\`{}",
    '"': "''",
    "[": "{[}",
    "]": "{]}",
    "×": r"$\times$",
    "−": "$-$",
    **{sign: f"${sign}$" for sign in "<>|"},
    **{sign: rf"$\{sign}$" for sign in "{}"},
}
_LATIN = "ÇçŞşÆæŒœØøŁłß–—‘’“”…"
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
_WRAPPERS = {
    "root": "{}",
    "inline": "{}",
    "paragraph": "{}\n\n",
    "h2": "\\section{{{}}}\n\n",
    "h3": "\\subsection{{{}}}\n\n",
    "strong": "\\textbf{{{}}}",
    "em": "\\emph{{{}}}",
    "bullet_list": "\\begin{{itemize}}\n{}\\end{{itemize}}\n\n",
    "list_item": "\\item {}",
    "softbreak": "\n",
    "thead": "\\toprule\n{}\\midrule\n",
    "tbody": "{}\\bottomrule\n",
    "th": "{}",
    "td": "{}",
}


class LatexDocument:
    """`text` is the document. `drawn` has the picture that it names for each run of words."""

    def __init__(self, title: str, author: str, markdown: str) -> None:
        self.drawn: dict[str, str] = {}
        parser = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
        head = rf"\title{{{self._escaped(title)}}}\author{{{self._escaped(author)}}}\date{{}}"
        begin = r"\begin{document}\maketitle" + r"\vspace{-3em}" * (not author)
        body = self._node(SyntaxTreeNode(parser.parse(markdown)))
        self.text = f"{_PREAMBLE}\n{head}\n{begin}\n\n{body}\\end{{document}}\n"

    def _node(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text":
                return re.sub(r"(?<![^\s(])-(?=[0-9])", "$-$", self._escaped(node.content))
            case "code_inline":
                return rf"\texttt{{{self._escaped(node.content)}}}"
            case "fence":
                return f"{{\\raggedright\\texttt{{{self._escaped(node.content)}}}\\par}}\n\n"
            case "code_block":  # a board, which holds no text of a user's
                return f"\\begin{{verbatim}}\n{node.content}\\end{{verbatim}}\n\n"
            case "image":
                picture = str(node.attrs["src"]).removesuffix(".png")
                return rf"\plot{{{picture}.pdf}}{{{self._joined(node.children)}}}"
            case "tr":
                return " & ".join(map(self._node, node.children)) + " \\\\\n"
            case "table":
                heads = node.children[0].children[0].children
                columns = "".join("r" if head.attrs.get("style") else "l" for head in heads)
                table = f"\\begin{{tabular}}{{{columns}}}\n{self._joined(node.children)}"
                return f"\\fitted{{{table}\\end{{tabular}}}}\n\n"
        wrapper = _WRAPPERS[node.tag if node.type == "heading" else node.type]
        return wrapper.format(self._joined(node.children))

    def _joined(self, nodes: Iterable[SyntaxTreeNode]) -> str:
        return "".join(map(self._node, nodes))

    def _escaped(self, text: str) -> str:
        runs = [
            "".join(run) for _, run in groupby(unicodedata.normalize("NFC", text), _is_settable)
        ]
        for at in range(len(runs) - 2, 0, -1):  # a phrase stays whole, as it may read right to left
            if runs[at] == " " and unicodedata.bidirectional(runs[at - 1][0]) in ("R", "AL"):
                runs[at - 1 : at + 2] = ["".join(runs[at - 1 : at + 2])]
        return "".join(map(self._run, runs))

    def _run(self, run: str) -> str:
        if _is_settable(run[0]):
            return re.sub(r"-(?=-)", "-{}", "".join(_ESCAPES.get(sign, sign) for sign in run))
        if len(run) > 4 and unicodedata.east_asian_width(run[0]) == "W":  # a line may end anywhere
            return self._run(run[:4]) + self._run(run[4:])
        name = self.drawn.setdefault(run, f"plots/words-{len(self.drawn) + 1}.pdf")
        return rf"\drawn{{{name}}}{{{run}}}"


def _is_settable(sign: str) -> bool:
    if sign.isascii() or sign in _ESCAPES or sign in _LATIN:
        return True
    letter, *accents = list(unicodedata.normalize("NFD", sign))
    return sign < "\u0180" and letter.isascii() and all(accent in _ACCENTS for accent in accents)
