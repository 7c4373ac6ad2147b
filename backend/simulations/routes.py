from fastapi import APIRouter

router = APIRouter(prefix="/v1/research/simulations", tags=["research"])
