from worker.workshop import Workshop


def simulate(shop: Workshop, batch_id: str) -> None: ...


def give_up(shop: Workshop, batch_id: str) -> None: ...
