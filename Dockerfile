FROM python:3.13-slim AS build
RUN python -m venv /opt/orderfern
COPY . /source
RUN /opt/orderfern/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.13-slim
RUN useradd --create-home --uid 1000 orderfern && install -d -o orderfern /data
COPY --from=build /opt/orderfern /opt/orderfern
ENV PATH=/opt/orderfern/bin:$PATH ORDERFERN_DATA_DIR=/data
USER orderfern
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["orderfern", "serve", "--host", "0.0.0.0"]
