"""The write-up's Markdown as LaTeX, so that the text is written once.

It knows only what the write-up uses: headings, paragraphs, lists, tables, pictures, code and bold.
"""

import re
import unicodedata

_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{booktabs,graphicx}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\emergencystretch}{3em}
\raggedbottom
\renewcommand{\labelitemi}{$\bullet$}
\renewcommand{\topfraction}{0.9}
\renewcommand{\bottomfraction}{0.9}
\renewcommand{\textfraction}{0.05}
\newsavebox{\tablebox}
\newcommand{\fitted}[1]{\sbox{\tablebox}{#1}%
  \ifdim\wd\tablebox>\linewidth\resizebox{\linewidth}{!}{\usebox{\tablebox}}%
  \else\usebox{\tablebox}\fi}
\begin{document}"""
_SIGNS = {"×": r"$\times$", "−": "$-$", "%": r"\%", "&": r"\&", "#": r"\#", "$": r"\$", "_": r"\_"}
_PICTURE = re.compile(r"!\[(.*)\]\((.*)\.png\)", re.DOTALL)
_MARKED = re.compile(r"(`[^`]*`|\*\*.*?\*\*)", re.DOTALL)


def to_latex(markdown: str) -> str:
    blocks = re.split(r"\n{2,}", markdown.strip())
    return "\n\n".join([_PREAMBLE, *map(_block, blocks), "\\end{document}\n"])


def _block(text: str) -> str:
    mark, _, rest = text.partition(" ")
    if picture := _PICTURE.fullmatch(text):
        image = rf"\includegraphics[width=0.75\linewidth]{{{picture[2]}.pdf}}"
        caption = rf"\caption{{{_inline(picture[1])}}}"
        return f"\\begin{{figure}}[!htb]\n\\centering\n{image}\n{caption}\n\\end{{figure}}"
    if re.fullmatch(r"`[^`]*`", text):  # a command, whose spaces must not stretch
        return rf"\begin{{flushleft}}{_inline(text)}\end{{flushleft}}"
    match mark:
        case "#":
            return rf"\title{{{_inline(rest)}}}\author{{}}\date{{}}\maketitle\vspace{{-4em}}"
        case "##" | "###":
            return rf"\{'sub' * (len(mark) - 2)}section{{{_inline(rest)}}}"
        case "-":
            items = (rf"\item {_inline(item)}" for item in rest.split("\n- "))
            return "\n".join([r"\begin{itemize}", *items, r"\end{itemize}"])
        case "|":
            return _table([line.strip("| ").split(" | ") for line in text.splitlines()])
    return _inline(text)


def _table(rows: list[list[str]]) -> str:
    columns = "".join("r" if rule.endswith(":") else "l" for rule in rows[1])
    head, _, *body = (" & ".join(map(_inline, row)) + r" \\" for row in rows)
    opening = rf"\begin{{center}}\fitted{{\begin{{tabular}}{{{columns}}}"
    closing = r"\end{tabular}}\end{center}"
    return "\n".join([opening, r"\toprule", head, r"\midrule", *body, r"\bottomrule", closing])


def _inline(text: str) -> str:
    return "".join(map(_span, _MARKED.split(text)))


def _span(text: str) -> str:
    if text.startswith("`"):
        return rf"\texttt{{{_escaped(text.strip('`')).replace('--', '-{}-')}}}"
    if text.startswith("**"):
        return rf"\textbf{{{_inline(text.strip('*'))}}}"
    quoted = re.sub(r'"([^"]*)"', r"``\1''", _escaped(text))
    return re.sub(r"-(?=[0-9])", "$-$", quoted)


def _escaped(text: str) -> str:
    """A user's class may be named in any script, but pdflatex takes little beyond ASCII."""
    plain = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(_SIGNS.get(c, c if c.isascii() else "?") for c in plain)
