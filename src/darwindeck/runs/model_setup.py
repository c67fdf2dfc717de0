"""The models that a config names, checked before any work."""

from typing import TYPE_CHECKING

from darwindeck.designer import ModelError, require_extra
from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.config_file import ConfigError

if TYPE_CHECKING:
    from darwindeck.designer.session import ModelSession


def load_models(config: EvolutionConfig) -> "ModelSession | None":
    """A model named `none` takes a resumed run's away."""
    root, child = (None if name == "none" else name for name in (config.root_model, config.child_model))
    if not (root or child):
        if config.brief and not (config.root_model or config.child_model):
            raise ConfigError("--brief: only a model can read it; add --child-model, or use --style and --player-count")
        return None
    require_extra()
    from darwindeck.designer.models import ModelClient
    from darwindeck.designer.session import ModelSession

    def client(role: str, name: str | None, temperature: float) -> ModelClient | None:
        if name is None:
            return None
        price = (
            getattr(config, f"{role}_price") or (root == child and (config.root_price or config.child_price)) or None
        )
        made = ModelClient.named(name, price, temperature, config.model_max_tokens, config.model_timeout_seconds)
        if made.price is None:
            raise ModelError(
                f"{name}: has no known price; give --{role}-price IN,OUT in dollars a million tokens, or 0 if local"
            )
        return made

    clients = client("root", root, config.root_temperature), client("child", child, config.child_temperature)
    return ModelSession(*clients, config.brief)
