"""The settings that every command shares."""

import typer


def new_app(summary: str | None = None) -> typer.Typer:
    """With one command the app is that command; with several, `summary` heads their list."""
    return typer.Typer(
        help=summary,
        no_args_is_help=summary is not None,
        add_completion=False,
        rich_markup_mode=None,  # Rich's panels show a switch as if it took a value
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
