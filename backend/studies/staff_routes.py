from fastapi import APIRouter

router = APIRouter(prefix="/v1/research/studies", tags=["research"])
