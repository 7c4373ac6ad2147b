from backend.dashboard.guard import pages

router = pages()
