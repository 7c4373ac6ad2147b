from fastapi import APIRouter

router = APIRouter(prefix="/v1/studies", tags=["studies"])
